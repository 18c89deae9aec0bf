topic: book
