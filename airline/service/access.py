"""Three separate powers: the integration key, a staff sign-in, and a customer's token for one conversation."""

import hmac
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass

STAFF_HOURS = 12


@dataclass(frozen=True, repr=False)
class Keys:
    """Tokens are signed, not stored, so any worker with the same keys accepts them."""

    integration: str
    staff: str

    def is_integration(self, token: str) -> bool:
        return _same(token, self.integration)

    def customer_token(self, conversation: str) -> str:
        return self._sign(f"conversation {conversation}")

    def opens(self, token: str, conversation: str) -> bool:
        return _same(token, self.customer_token(conversation))

    def sign_in(self, name: str, key: str) -> str | None:
        claim = f"{urlsafe_b64encode(name.encode()).decode()}.{int(time.time()) + STAFF_HOURS * 3600}"
        return f"{claim}.{self._sign(f'staff {claim}')}" if _same(key, self.staff) else None

    def staff_name(self, token: str) -> str | None:
        claim, _, signature = token.rpartition(".")
        if not _same(signature, self._sign(f"staff {claim}")):
            return None
        name, expires = claim.split(".")
        return urlsafe_b64decode(name).decode() if time.time() < int(expires) else None

    def _sign(self, claim: str) -> str:
        # Changing the staff key signs all staff out, and leaves customers alone.
        secret = self.integration + self.staff * claim.startswith("staff ")
        return hmac.new(secret.encode(), claim.encode(errors="replace"), "sha256").hexdigest()


def _same(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode())
