// The least that a C++ program can do: start and end.
int main() { return 0; }
