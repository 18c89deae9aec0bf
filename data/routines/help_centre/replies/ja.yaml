topic: 規定に関するご質問
