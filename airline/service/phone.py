"""Twilio ConversationRelay: answer a call, carry it, and put it in the human queue."""

import json
import secrets
from contextlib import suppress
from typing import Annotated, Any
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, HTTPException, Request, Response, WebSocket
from starlette.datastructures import FormData
from starlette.requests import HTTPConnection
from twilio.request_validator import RequestValidator
from twilio.twiml.voice_response import VoiceResponse

from airline.dialogue.state import Conversation
from airline.domain.errors import DeskError
from airline.service.call import PhoneCall, call_token
from airline.service.context import Service
from airline.settings import Settings


def phone_routes(service: Service, settings: Settings) -> APIRouter:
    assert settings.twilio_auth_token
    router, project = APIRouter(prefix="/twilio", include_in_schema=False), service.desk.project
    validator = RequestValidator(settings.twilio_auth_token.get_secret_value())
    # Twilio signs the URL that it called, which is not the one seen behind a proxy.
    web = str(settings.public_url).rstrip("/")
    socket = f"ws{web.removeprefix('http')}"
    if not project.speech:
        raise DeskError("The phone needs a speech.yaml for at least one language")

    def is_signed(base: str, connection: HTTPConnection, form: object) -> bool:
        query = connection.scope["query_string"].decode("latin-1")
        url = base + connection.url.path + (f"?{query}" if query else "")
        return bool(validator.validate(url, form, connection.headers.get("x-twilio-signature", "")))

    async def signed_form(request: Request) -> FormData:
        form = await request.form(max_files=0)
        if not is_signed(web, request, form):
            raise HTTPException(403, "X-Twilio-Signature does not match")
        return form

    @router.post("/voice")
    def answer(
        form: Annotated[FormData, Depends(signed_form)], language: str = next(iter(project.speech))
    ) -> Response:
        if language not in project.speech:
            raise DeskError(f"The language is one of {', '.join(project.speech)}")
        call = str(form.get("CallSid", ""))[:64]
        # Always a guest: caller ID can be forged.
        conversation = Conversation(
            id=f"call_{secrets.token_hex(12)}", agent=project.graph.start, language=language
        )
        service.desk.store.update(conversation)
        twiml = VoiceResponse()
        relay = twiml.connect(action=f"{web}/twilio/action").conversation_relay(
            url=f"{socket}/twilio/relay",
            language=project.speech[language].voice,
            welcome_greeting=project.templates.reply(
                "page_welcome", language, None, {"airline": service.desk.airline}
            ),
            dtmf_detection=True,
            events="speaker-events tokens-played",
        )
        relay.parameter(name="conversation", value=conversation.id)
        relay.parameter(name="token", value=call_token(service, conversation.id, call))
        return _xml(twiml)

    @router.websocket("/relay")
    async def carry(connection: WebSocket) -> None:
        if not is_signed(socket, connection, {}):
            await connection.close()  # before it is accepted, this is a 403
            return
        await connection.accept()
        await PhoneCall(connection, service).run()

    @router.post("/action")
    def after_relay(form: Annotated[FormData, Depends(signed_form)]) -> Response:
        handoff: dict[str, Any] = {}
        with suppress(ValueError, TypeError):
            handoff = dict(json.loads(str(form.get("HandoffData"))))
        twiml, case = VoiceResponse(), handoff.get("case")
        if handoff.get("reason") == "goodbye" or (not case and form.get("SessionStatus") == "completed"):
            twiml.hangup()
            return _xml(twiml)
        # Twilio never reconnects, so a caller whose session failed gets a person too.
        code = str(handoff.get("language"))
        if case and (speech := project.speech.get(code)):
            words = project.templates.render(speech.replies["case_number"], code, {"case": str(case)})
            twiml.say(speech.aloud(words, project.languages[code]), language=speech.voice)
        if settings.twilio_workflow:
            twiml.enqueue(workflow_sid=settings.twilio_workflow).task(json.dumps({"case": case}))
        else:
            twiml.enqueue(
                settings.twilio_queue, action=f"{web}/twilio/left?{urlencode({'case': case or ''})}"
            )
        return _xml(twiml)

    @router.post("/left", dependencies=[Depends(signed_form)])
    def after_queue() -> Response:
        """Its URL puts the case id in Twilio's log of the call."""
        twiml = VoiceResponse()
        twiml.hangup()
        return _xml(twiml)

    return router


def _xml(twiml: VoiceResponse) -> Response:
    return Response(str(twiml), media_type="text/xml")
