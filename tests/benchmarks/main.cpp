#include "ui/app/graphics.h"

#include <benchmark/benchmark.h>

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv))
        return 2;
    const workaday::Graphics graphics = workaday::startGraphics();
    benchmark::RunSpecifiedBenchmarks();
}
