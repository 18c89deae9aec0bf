"""What a model's failure is called, and what to tell whoever must fix it."""

import re


class ModelError(Exception):
    """The model gave no usable reply."""


class ModelConfigError(ModelError):
    """A failure that no retry can fix. The message names the fix."""


def explain(error: Exception, model: str, api_key: object) -> ModelError:
    """Name a failure of the client or the server, without the key."""
    import openai

    if isinstance(error, ModelError):
        return error
    if isinstance(api_key, str) and not (api_key.isascii() and api_key.isprintable()):
        return ModelConfigError("The API key holds characters that no key has. Check OPENAI_API_KEY.")
    if isinstance(error, TimeoutError | openai.APITimeoutError):
        return ModelError(f"{model} did not answer in time.")
    if isinstance(error, openai.APIConnectionError):
        return ModelError("The connection to the model's server failed.")
    if not isinstance(error, openai.APIError):
        return ModelError(f"The reply from {model} could not be read ({type(error).__name__}).")
    status = getattr(error, "status_code", None)
    said = str(error.body.get("message", "")) if isinstance(error.body, dict) else ""
    if isinstance(api_key, str) and len(api_key) > 7:  # Shorter ones are placeholders, and match words.
        said = said.replace(api_key, "[key]")
    said = " ".join(re.sub(r"\bsk-\S+", "[key]", said).split())[:300]
    if status == 401:
        return ModelConfigError("The server refused the API key. Set OPENAI_API_KEY to a valid key.")
    if error.type == "insufficient_quota" or re.search(
        "quota|credit|billing|(spend|usage)_limit", error.code or ""
    ):
        return ModelConfigError("The account has no quota left. Add credit, or raise its spending limit.")
    if status == 403:
        return ModelConfigError(
            f"The API key may not use {model}. Choose another model or key. {said}".strip()
        )
    if status == 404 or error.code == "model_not_found":
        return ModelConfigError(
            f"The server does not know the model {model!r}, or this API. Check the model's name and "
            "OPENAI_BASE_URL; most compatible servers need the 'chat' API."
        )
    if error.param in ("reasoning_effort", "reasoning.effort"):
        return ModelConfigError(
            f"{model} refuses this reasoning effort here. With tools, use the 'responses' API "
            f"or reasoning effort 'none'. {said}".strip()
        )
    return ModelError(f"{model} failed ({f'HTTP {status}' if status else 'in mid-reply'}). {said}".strip())
