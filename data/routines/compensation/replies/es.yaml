topic: las compensaciones y los reembolsos anteriores
