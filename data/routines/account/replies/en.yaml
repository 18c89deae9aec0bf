topic: your account and charges
