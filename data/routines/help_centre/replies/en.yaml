topic: policy questions
