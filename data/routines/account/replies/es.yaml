topic: su cuenta y sus cargos
