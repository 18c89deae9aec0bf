topic: su consulta sobre sus vuelos
