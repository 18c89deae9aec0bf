import os

for name in [name for name in os.environ if name.startswith(("OPENAI_", "AIRLINE_"))]:
    del os.environ[name]
