"""The second stage: proving from the stored records alone that the conditions were kept apart."""
