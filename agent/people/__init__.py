"""What each person has told the bot: allergies, diets, access needs, tastes, home and dates."""
