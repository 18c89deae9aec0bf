topic: none
kind: answer
