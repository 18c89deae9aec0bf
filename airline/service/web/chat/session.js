// One conversation: what was said, the message on its way, and the trips.
import { useEffect, useRef, useState } from "../vendor/index.js";
import { call, callOn, pause } from "./api.js";

const WAIT = 20; // seconds that the service may hold a read while there is no news
const BETWEEN_READS_MS = 300;
const AFTER_FAILURE_MS = 2000;
const isGone = (error) => [401, 404].includes(error.status);
const isFromNotice = (chat) => /^\d+_/.test(chat.token); // only a notice's token starts with the time when it expires

// A chat has an id and a token once it is started. Before that it may name a demo `customer`, or the chat it `follows`.
const start = ({ follows, customer }) =>
  follows ? callOn(follows, "/next", { body: {} }) : call("guest-conversations", { body: { customer: customer || null } });

export function useSession(chat, { onStarted, onGone }) {
  const [turns, setTurns] = useState([]);
  const [outgoing, setOutgoing] = useState(null);
  const [isOffline, setOffline] = useState(false);
  const seen = useRef(0);
  const starting = useRef(null);

  async function started() {
    if (chat.id) return chat;
    try {
      starting.current ??= start(chat); // the poll and a first message share one request
      const opened = await starting.current;
      onStarted(opened);
      return opened;
    } catch (error) {
      starting.current = null;
      throw error;
    }
  }

  async function catchUp(opened, wait, signal) {
    const read = await callOn(opened, `?after=${seen.current}&wait=${wait}`, { signal, patience: (wait + 10) * 1000 });
    const fresh = read.turns.filter((turn) => turn.number > seen.current);
    if (fresh.length) {
      seen.current = fresh.at(-1).number;
      setTurns((earlier) => [...earlier, ...fresh]);
    }
    setOffline(false);
  }

  useEffect(() => {
    // A guest has no trips to show, so a visit alone stores nothing.
    if (!(chat.id || chat.customer || chat.follows)) return;
    const leaving = new AbortController();
    async function poll() {
      let wait = 0; // the first read, and the first after a failure, is answered at once
      while (!leaving.signal.aborted) {
        try {
          await catchUp(await started(), wait, leaving.signal);
          // A notice's link opens with its offer, which an empty message brings up.
          if (!seen.current && isFromNotice(chat)) await callOn(chat, "/messages", { body: { text: "" }, key: "link" });
          wait = WAIT;
        } catch (error) {
          if (leaving.signal.aborted) return;
          if (isGone(error)) return onGone();
          setOffline(true);
          wait = 0;
        }
        await pause(wait ? BETWEEN_READS_MS : AFTER_FAILURE_MS);
      }
    }
    poll();
    return () => leaving.abort();
  }, [chat.id]);

  // A message may have arrived although its answer did not.
  const isAnswered = turns.some((turn) => turn.number > outgoing?.after && turn.text === outgoing.text);
  const unanswered = isAnswered ? null : outgoing;
  const isBusy = Boolean(unanswered && !unanswered.problem);

  async function deliver(message) {
    if (isBusy) return;
    const settle = (next) => setOutgoing((current) => (current?.key === message.key ? next : current));
    setOutgoing({ ...message, problem: null });
    try {
      const opened = await started();
      await callOn(opened, "/messages", { body: { text: message.text, offer: message.offer }, key: message.key });
      await catchUp(opened, 0);
      settle(null);
    } catch (error) {
      if (isGone(error)) onGone(message.text);
      settle({ ...message, problem: error.status === 429 ? "too_fast" : "failed" });
    }
  }

  // The same key again: if the first try got through, this only fetches its answer.
  const retry = () => unanswered && deliver(unanswered);

  // Each message names the offer that was on the screen, so it can accept no newer one.
  function send(text, label = text) {
    if (text === unanswered?.text) return retry();
    const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
    deliver({ text, label, key, offer: turns.at(-1)?.reply.offer?.id ?? "", after: turns.at(-1)?.number ?? 0 });
  }

  return { turns, unanswered, isBusy, isOffline, send, retry };
}

// Read again after every turn, since staff and a guest's code change them too.
export function useTrips(chat, { turns, isOffline }, language) {
  const [trips, setTrips] = useState([]);
  useEffect(() => {
    if (!chat.id || isOffline) return;
    const leaving = new AbortController();
    callOn(chat, `/trips?language=${language}`, { signal: leaving.signal }).then(
      setTrips,
      () => !leaving.signal.aborted && setTrips(null),
    );
    return () => leaving.abort();
  }, [chat.id, turns.length, isOffline, language]);
  return trips;
}
