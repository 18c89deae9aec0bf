topic: faq
job: airline.routines.help_centre:HelpCentre
answers_only: true
