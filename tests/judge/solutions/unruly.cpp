// Solves nothing, and misbehaves in the way that its argument names.
#include <unistd.h>

#include <cstdio>
#include <string>
#include <vector>

int main(int count, char** words) {
  const std::string vice = count > 1 ? words[1] : "";
  if (vice == "leaves-children") {
    // The grandchild has a session of its own, and keeps the output open.
    if (fork() == 0 && setsid() > 0 && fork() == 0) sleep(600);
    return 0;
  }
  std::vector<std::string> hoard;
  while (vice != "reads-nothing") {
    if (vice == "sleeps") sleep(600);
    if (vice == "floods") std::puts("1");
    if (vice == "floods-errors") std::fputs("\x1b[31m1\n", stderr);
    if (vice == "allocates") hoard.emplace_back(1 << 20, 'x');
    if (vice == "loops") getpid();
  }
}
