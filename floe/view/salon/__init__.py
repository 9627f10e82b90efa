"""Who is in the casino yacht's salon, apart from those who run its games."""
