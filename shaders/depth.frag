// Shadow casters write depth alone.
void main() {}
