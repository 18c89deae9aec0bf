topic: los asientos y la asistencia especial
