topic: faq
