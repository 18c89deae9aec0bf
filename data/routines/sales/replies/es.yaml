topic: las reservas nuevas y los servicios adicionales
