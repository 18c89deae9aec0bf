topic: account
