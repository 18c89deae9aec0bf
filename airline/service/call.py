"""One call's frames. This knows only what the caller has heard; the desk does the rest."""

import asyncio
import json
import re
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect
from loguru import logger
from pydantic import BaseModel, ValidationError

from airline.desk import Reply
from airline.desk.store import Stale
from airline.domain.errors import located
from airline.service.context import Service
from airline.service.metrics import count_turn

SETUP_SECONDS = 10
KEY_SECONDS = 0.2  # for the interrupt frame that may follow a key
LETTERS_A_SECOND, LONGEST_CLOSING = 14, 25  # for when Twilio does not report playback
LONGEST_PLAYBACK = 90
MOST_WAITING = 20


class Frame(BaseModel):
    type: str
    callSid: str = ""
    customParameters: dict[str, str] | None = None
    voicePrompt: str = ""
    last: bool = False
    digit: str = ""
    utteranceUntilInterrupt: str = ""
    name: str = ""
    value: str = ""


def call_token(service: Service, conversation: str, call: str) -> str:
    return service.keys.customer_token(f"{conversation} on {call}")


class PhoneCall:
    def __init__(self, socket: WebSocket, service: Service) -> None:
        self.socket, self.service, self.project = socket, service, service.desk.project
        self.id = self.language = self.spoken = ""
        self.heard = ""  # the offer that the caller has heard whole
        self.receipt_for = ""  # the offer whose receipt the last reply was, if it was one
        self.played = ""  # the letters of the reply that Twilio reports having played
        self.is_speaking = self.is_closing = False
        # The caller's words, with the offer that they answer. None says that our last words have been played.
        self.inbox: asyncio.Queue[tuple[str, str] | None] = asyncio.Queue(MOST_WAITING)

    async def run(self) -> None:
        frames = self._frames()
        with suppress(TimeoutError, StopAsyncIteration, WebSocketDisconnect):
            setup = await asyncio.wait_for(anext(frames), SETUP_SECONDS)
            is_admitted = await asyncio.to_thread(self._admit, setup)
            if not is_admitted:
                await self.socket.close(1008)
                return
            talking = asyncio.create_task(self._talk())
            try:
                async for frame in frames:
                    self._hear(frame)
            finally:
                talking.cancel()

    async def _frames(self) -> AsyncIterator[Frame]:
        while (message := await self.socket.receive())["type"] == "websocket.receive":
            with suppress(ValidationError):
                yield Frame.model_validate_json(message.get("text") or "")

    def _admit(self, setup: Frame) -> bool:
        """The token has no expiry, so it works only once: admitting the call raises the conversation's version."""
        given, store = setup.customParameters or {}, self.service.desk.store
        self.id = given.get("conversation", "")
        if setup.type != "setup" or not self.service.keys.opens(
            given.get("token", ""), f"{self.id} on {setup.callSid}"
        ):
            return False
        conversation = store.load(self.id)
        with suppress(Stale):
            if conversation and conversation.version == 1:
                self.language = conversation.language or ""
                store.update(conversation)
                return True
        return False

    def _hear(self, frame: Frame) -> None:
        if frame.type == "interrupt" and _letters(frame.utteranceUntilInterrupt) != _letters(self.spoken):
            # An offer that is cut off must be heard again. A receipt is told again at the next "yes".
            self.heard = self.receipt_for
        elif frame.type == "info":
            self._follow_playback(frame)
        elif frame.type == "error":
            logger.warning("Twilio reports an error on {}", self.id)
        words = frame.voicePrompt.strip() if frame.type == "prompt" and frame.last else ""
        if frame.type == "dtmf" and re.fullmatch("[0-9]", frame.digit):
            words = self.project.speech[self.language].person if frame.digit == "0" else frame.digit
        if words and not self.inbox.full():
            # The words answer the offer that was heard by now, and not one that is read out while they wait.
            self.inbox.put_nowait((words, self.heard))

    def _follow_playback(self, frame: Frame) -> None:
        if frame.name == "agentSpeaking":
            self.is_speaking = frame.value == "on"
        elif frame.name == "tokensPlayed":
            self.played = (self.played + _letters(frame.value))[-len(self.spoken) :]
        is_played = not self.is_speaking and self.played.endswith(_letters(self.spoken))
        if self.is_closing and is_played and self.inbox.empty():
            self.inbox.put_nowait(None)

    async def _next(self) -> tuple[str, str] | None:
        """The caller's next words, or None once the last ones have been played."""
        if not self.is_closing:
            return await self.inbox.get()
        with suppress(TimeoutError):
            guess = min(len(self.spoken) / LETTERS_A_SECOND, LONGEST_CLOSING)
            return await asyncio.wait_for(self.inbox.get(), guess)
        for _ in range(LONGEST_PLAYBACK):  # the voice is slower than the guess
            if self.is_speaking and self.inbox.empty():
                await asyncio.sleep(1)
        return None if self.inbox.empty() else self.inbox.get_nowait()

    async def _talk(self) -> None:
        try:
            ending = await self._converse()
        except Exception as error:  # the action route then puts the caller in the queue
            logger.error("The call {} failed: {}", self.id, located(error))
            ending = {"reason": "failure"}
        with suppress(WebSocketDisconnect, RuntimeError):
            await self.socket.send_json({"type": "end", "handoffData": json.dumps(ending)})

    async def _converse(self) -> dict[str, Any]:
        while said := await self._next():
            words, offer = said
            self.is_closing = False
            await asyncio.sleep(KEY_SECONDS if words.isdecimal() else 0)
            answering = offer if offer == self.heard else ""  # they may have cut the offer short meanwhile
            reply = await asyncio.shield(self._answer(words, answering))
            await self._say(reply)
        conversation = await asyncio.to_thread(self.service.desk.store.load, self.id)
        case = conversation.case.id if conversation and conversation.case else None
        return {
            "reason": "escalated" if case else "goodbye",
            "case": case,
            "conversation": self.id,
            "language": self.language,
        }

    async def _answer(self, words: str, offer: str) -> Reply:
        self.service.rate.count(self.id)
        reply = await self.service.desk.asend(self.id, words, offer=offer, spoken=True)
        count_turn(reply)
        is_receipt = not reply.offer and any(tool.outcome == "done" for tool in reply.tools)
        self.receipt_for = offer if is_receipt else ""
        return reply

    async def _say(self, reply: Reply) -> None:
        if reply.language != self.language and reply.language in self.project.speech:
            self.language, voice = reply.language, self.project.speech[reply.language].voice
            await self.socket.send_json(
                {"type": "language", "ttsLanguage": voice, "transcriptionLanguage": voice}
            )
        self.spoken = self.project.speech[self.language].aloud(
            reply.reply, self.project.languages[reply.language]
        )
        self.heard = reply.offer.id if reply.offer else ""
        self.played, self.is_closing = "", reply.ended or reply.status == "escalated"
        await self.socket.send_json({"type": "text", "token": self.spoken, "last": True})


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text).casefold()
