topic: none
kind: chat
