topic: eso
refused_other_things: Eso no puedo reservarlo, cancelarlo ni cambiarlo. Puedo reservar, cancelar o cambiar vuelos, elegir asientos y añadir maletas. Los hoteles, los coches y otros servicios se gestionan con quien los vendió, y el seguro y las comidas no se pueden quitar de una reserva. No he modificado nada.
