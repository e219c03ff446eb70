"""The second stage: proving from the stored records alone that the arms were kept apart."""
