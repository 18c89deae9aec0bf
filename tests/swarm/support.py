HELLO = [{"role": "user", "content": "Hello"}]


def get_booking(code: str):
    """Look a booking up."""
    return f"booking {code}"


def raw_call(name="get_booking", arguments='{"code": "A"}', **fields):
    """A reply with one call, exactly as given."""
    return {"tool_calls": [{"function": {"name": name, "arguments": arguments}, **fields}]}


def answers(response):
    return [message for message in response.messages if message["role"] == "tool"]
