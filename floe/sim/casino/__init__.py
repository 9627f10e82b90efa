"""The casino yacht's games. Each game's rules are apart from the table that takes the money."""
