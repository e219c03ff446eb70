"""The Consultation Quality Score: a three-arm study of guidance for Census answers."""
