topic: 補償や過去のご返金
