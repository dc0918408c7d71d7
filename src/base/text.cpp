#include "base/text.h"

#include "base/ascii.h"
#include "base/phrase.h"

#include <algorithm>
#include <numeric>

namespace workaday {

std::size_t editDistance(std::string_view a, std::string_view b) {
    const std::string one = foldedCase(a);
    const std::string other = foldedCase(b);
    const auto same = [&](std::size_t i, std::size_t j) { return one[i - 1] == other[j - 1]; };
    std::vector cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    std::iota(cost[0].begin(), cost[0].end(), std::size_t{0});
    for (std::size_t i = 1; i <= a.size(); ++i) {
        cost[i][0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            cost[i][j] =
                std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + (same(i, j) ? 0 : 1)});
            if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j))
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost.back().back();
}

std::string listAlternatives(const std::vector<std::string>& words) {
    if (words.size() < 2)
        return words.empty() ? std::string() : words.front();
    std::string list = words.front();
    for (std::size_t index = 1; index + 1 < words.size(); ++index)
        list = say("{}, {}", list, words[index]);
    return say("{} or {}", list, words.back());
}

std::string nearestWord(std::string_view word, const std::vector<std::string>& candidates) {
    std::string nearest;
    std::size_t toBeat = word.size() < 4 ? 2 : 3;
    for (const std::string& candidate : candidates) {
        if (word.size() >= candidate.size() + toBeat)
            continue;
        if (const std::size_t distance = editDistance(word, candidate); distance < toBeat) {
            nearest = candidate;
            toBeat = distance;
        }
    }
    return nearest;
}

std::string suggestInstead(std::string_view word, const std::vector<std::string>& candidates) {
    if (candidates.empty())
        return say("there are none");
    const std::string nearest = nearestWord(word, candidates);
    return nearest.empty() ? say("use {}", listAlternatives(candidates)) : say("did you mean {}?", nearest);
}

} // namespace workaday
