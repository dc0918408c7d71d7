#include "cli/command_line.h"

#include <csignal>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

int main(int argc, char** argv) {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // a limit on the size of files is then reported as a full disk is
#endif
    constexpr int kStandardError = 2;
    return workaday::runCommandLine({argv + 1, argv + argc},
                                    {std::cout, std::cerr, isatty(kStandardError) != 0});
}
