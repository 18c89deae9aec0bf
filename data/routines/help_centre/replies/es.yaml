topic: las consultas sobre normas y condiciones
