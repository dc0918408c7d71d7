#include "cli/command_line.h"

#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

int main(int argc, char** argv) {
    constexpr int kStandardError = 2;
    return workaday::runCommandLine({argv + 1, argv + argc},
                                    {std::cout, std::cerr, isatty(kStandardError) != 0});
}
