topic: compensation and earlier refunds
