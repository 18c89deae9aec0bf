topic: none
kind: closing
