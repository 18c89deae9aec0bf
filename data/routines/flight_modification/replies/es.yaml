topic: su vuelo
ask_intent: ¿Desea cancelar su vuelo o cambiarlo?
