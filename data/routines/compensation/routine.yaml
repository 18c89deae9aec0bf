topic: compensation
