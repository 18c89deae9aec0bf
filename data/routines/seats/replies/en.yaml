topic: seats and special assistance
