// Draws scenarios across all features, changes them as they run, and checks what must hold of any.
//
// WORKADAY_COMBINATIONS says how many, and WORKADAY_COMBINATION_SEED the number of the first. A draw depends
// on its number alone, so one that fails can be run by itself.
#include "analysis/why/thought.h"
#include "base/error.h"
#include "base/threads.h"
#include "record/file/run_reader.h"
#include "record/file/run_writer.h"
#include "scenario/validation.h"
#include "scenario/writer.h"
#include "sim/run.h"
#include "support/any_city.h"
#include "support/auditor.h"
#include "support/scenes.h"
#include "support/scratch_folder.h"
#include "support/slanting_town.h"
#include "support/soundness.h"

#include <gmock/gmock.h>

namespace workaday {
namespace {

using Features = std::set<std::string>;

constexpr std::uint64_t kUsualCount = 100;

std::uint64_t numberIn(const char* variable, std::uint64_t usual) {
    const char* text = std::getenv(variable);
    return text ? std::stoull(text) : usual;
}

/// One draw's run, and what is kept of it to compare with.
class Trial {
public:
    Trial(const AnyCity& city, const Scenario& scenario)
        : city_(city), scenario_(scenario), run_(scenario), first_(run_.engine().people().sharedWorld()),
          auditor_(*first_), dice_(0, Purpose("combining"), city.number) {
        auditor_.noteInput(run_.engine());
    }

    void live() {
        const Engine& engine = run_.engine();
        const double windows = countOf(city_.length, kWindow);
        const bool isChanged = city_.has("live changes") || city_.has("city edits");
        while (engine.now() < first_->start() + city_.length && !testing::Test::HasFailure()) {
            step();
            if (dice_.chance(30 / windows) && &engine.world() == world_.get())
                check();
            // Several can come at once, or in windows that follow each other.
            const bool isSoonAfter = !changes_.empty() && engine.now() <= changes_.back().time + 2 * kWindow;
            for (bool isDue = isChanged && dice_.chance(isSoonAfter ? 0.15 : 12 / windows); isDue;
                 isDue = dice_.chance(0.2))
                change();
            if (dice_.chance(5 / windows))
                glimpses_.emplace_back(engine.now(), engine.people());
        }
        glimpses_.emplace_back(engine.now(), engine.people());
    }

    void expectReplay(const Record& record) {
        Moment onward = record.momentAt(record.start());
        for (const auto& [time, people] : glimpses_) {
            if (time < record.start())
                continue;
            SCOPED_TRACE("replayed to " + formatTime(time));
            expectSame(record.momentAt(time).people(), people);
            record.replay(onward, time);
            expectSame(onward.people(), people);
        }
    }

    /// With so little memory that it spills and folds, and with an engine that is often made anew from a
    /// checkpoint.
    void expectSameOnThreads() {
        constexpr Budget kTight{1 << 16, 1 << 30};
        auto again = std::make_unique<workaday::Run>(first_, kTight);
        auto next = changes_.begin();
        for (Time now = first_->start(); now < run_.engine().now();) {
            again->step();
            now = again->engine().now();
            for (; next != changes_.end() && next->time == now; ++next)
                again->change(next->edits);
            if (now == floorTo(now, kBinLength) && dice_.chance(countOf(kHour, city_.length))) {
                again->takeCheckpoint();
                again = std::make_unique<workaday::Run>(again->record(), now, Plan(), kTight);
            }
        }
        EXPECT_EQ(again->engine().hash(), run_.engine().hash()) << "on threads";
        expectReplay(again->record());
    }

    void expectSameFromFile(const std::string& path) {
        saveRun(run_.record(), path);
        const OpenedRun opened = openRun(path);
        ASSERT_EQ(opened.shortfall, "");
        expectReplay(opened.record);
        const Time end = run_.engine().now();
        const Time from = first_->start() + durationOf(dice_.unit(), city_.length);
        SCOPED_TRACE("resumed at " + formatTime(from));
        workaday::Run resumed(opened.record, from, planAfter(opened.record, floorTo(from, kWindow)));
        EXPECT_FALSE(resumed.hasStrayed());
        resumed.advanceTo(end);
        EXPECT_EQ(resumed.engine().hash(), run_.engine().hash());
        expectSame(resumed.engine().people(), run_.engine().people());
    }

    /// An engine that explains skips no thoughts, and may hold one person alone.
    void expectSameWhenExplained() {
        if (first_->population().size() == 0)
            return;
        const PersonId person(dice_.below(first_->population().size()));
        const Time time = first_->start() + durationOf(dice_.unit(), city_.length);
        const std::optional<Thought> thought = thoughtBefore(run_.record(), person, time);
        EXPECT_TRUE(!thought || thought->isFaithful) << person.index() << " at " << formatTime(time);
    }

    /// Those of the draw's features that have made a difference, and "moving out".
    Features shown() const {
        using enum EventKind;
        const auto saw = [&](auto... kinds) { return (seen_[static_cast<std::size_t>(kinds)] || ...); };
        bool isScored = false;
        bool isGrouped = false;
        for (const PersonId person : first_->population().ids()) {
            isScored = isScored || first_->profileOf(person).head == HeadKind::Needs;
            isGrouped = isGrouped || first_->population().particularsOf(person).group;
        }
        const std::map<std::string, bool> tests{{"town", isScored},
                                                {"considerations", isScored},
                                                {"deltas", isScored},
                                                {"groups", isGrouped},
                                                {"cars", saw(Drove)},
                                                {"queues", saw(Queued, Refused)},
                                                {"happiness", saw(EventKind::Upset)},
                                                {"towers", saw(Boarded, Climbed)},
                                                {"scripts", saw(Stepped)},
                                                {"rule text", saw(Ordered, Nudged, Said)},
                                                {"live changes", hasTurnedKnob_},
                                                {"city edits", hasRevised_}};
        Features features;
        for (const std::string& feature : city_.features)
            if (tests.contains(feature) ? tests.at(feature) : saw(Departed))
                features.insert(feature);
        if (hasMovedOut_)
            features.insert("moving out");
        if (city_.isCrowd)
            features.insert("a crowd");
        return features;
    }

    std::string story() const {
        std::string text = writeScenario(first_->scenario());
        for (const auto& [time, edits] : changes_)
            text += "# " + formatTime(time) + "\n" + writeEdits(edits);
        return text;
    }

    const Record& record() const { return run_.record(); }

private:
    void step() {
        world_ = run_.engine().people().sharedWorld();
        const std::span events = run_.step();
        auditor_.hear(events, *world_);
        for (const Event& event : events) {
            seen_[static_cast<std::size_t>(event.kind)] = true;
            hasMovedOut_ = hasMovedOut_ || (event.kind == EventKind::MovedOut &&
                                            reasonIn<Leaving>(event) == Leaving::Unhappy);
        }
        if (&run_.engine().world() != world_.get())
            auditor_.noteInput(run_.engine());
    }

    void check() const {
        expectSound(run_.engine(), 3 * kHour);
        if (run_.engine().people().commons())
            auditor_.expectAgreement(run_.engine(), city_.length);
    }

    void change() {
        const Engine& engine = run_.engine();
        const std::shared_ptr<const World> former = engine.people().sharedWorld();
        Scenario next = scenario_;
        city_.change(next, *former, engine.now(), dice_);
        if (findProblem(next) || impactOfChange(scenario_, next) != Applies::Live)
            return;
        changes_.push_back({engine.now(), editsBetween(scenario_, next)});
        run_.change(changes_.back().edits);
        auditor_.noteInput(engine);
        const bool isEdit = next.cityEdits != scenario_.cityEdits;
        hasTurnedKnob_ = hasTurnedKnob_ || (!isEdit && &engine.world() != former.get());
        hasRevised_ = hasRevised_ || (isEdit && (engine.world().city().places != former->city().places ||
                                                 engine.world().city().walks != former->city().walks));
        scenario_ = std::move(next);
    }

    const AnyCity& city_;
    /// As its user has it.
    Scenario scenario_;
    workaday::Run run_;
    std::shared_ptr<const World> first_;
    /// That of the last window.
    std::shared_ptr<const World> world_;
    Auditor auditor_;
    Dice dice_;
    Plan changes_;
    std::vector<std::pair<Time, People>> glimpses_;
    std::array<bool, kEventKinds> seen_{};
    bool hasMovedOut_ = false;
    bool hasTurnedKnob_ = false;
    bool hasRevised_ = false;
};

/// What the run showed, or nothing if the scenario was refused.
std::optional<Features> tryOut(const AnyCity& city, const ScratchFolder& folder) {
    std::optional<Trial> outcome;
    try {
        outcome.emplace(city, city.scenario(folder.pathOf("town.osm")));
    } catch (const InputError& refusal) {
        EXPECT_THAT(refusal.what(), testing::ContainsRegex("[a-z]+ [a-z]+ [a-z]+.*; [a-z]+ "))
            << "a refusal says what is wrong, and what would be right";
        return std::nullopt;
    }
    for (const std::string& feature : city.features)
        for (const std::string& other : city.features)
            EXPECT_FALSE(isSenseless(feature, other)) << feature << " with " << other << " was not refused";
    EXPECT_NO_THROW({
        outcome->live();
        if (!testing::Test::HasFailure()) {
            outcome->expectReplay(outcome->record());
            outcome->expectSameWhenExplained();
            withThreads(3, [&] { outcome->expectSameOnThreads(); });
            outcome->expectSameFromFile(folder.pathOf("run.workaday"));
        }
    });
    EXPECT_FALSE(testing::Test::HasFailure()) << outcome->story();
    return outcome->shown();
}

void expectEveryPair(const std::vector<Features>& shown) {
    const auto isShown = [&](const std::string& one, const std::string& other) {
        return std::ranges::any_of(
            shown, [&](const Features& all) { return all.contains(one) && all.contains(other); });
    };
    const std::array lists{&kCityFeatures, &kHeadFeatures, &kScorerFeatures, &kExtraFeatures};
    for (std::size_t first = 0; first < lists.size(); ++first)
        for (std::size_t second = std::min(first + 1, lists.size() - 1); second < lists.size(); ++second)
            for (const std::string& one : *lists[first])
                for (const std::string& other : *lists[second])
                    EXPECT_TRUE(isSenseless(one, other) || isShown(one, other)) << one << " with " << other;
    for (const std::string& kind : kCityFeatures)
        EXPECT_TRUE(isShown(kind, "moving out")) << kind;
    EXPECT_TRUE(isShown("a crowd", "a crowd"));
}

TEST(Combining, AnyCityRunsSoundlyAndRepeatsOrIsRefusedInWords) {
    const ScratchFolder folder;
    folder.write("town.osm", slantingTown().text());
    const std::uint64_t count = numberIn("WORKADAY_COMBINATIONS", kUsualCount);
    const std::uint64_t first = numberIn("WORKADAY_COMBINATION_SEED", 0);
    std::vector<Features> shown;
    for (std::uint64_t number = first; number < first + count; ++number) {
        SCOPED_TRACE(fmt::format("WORKADAY_COMBINATION_SEED={} WORKADAY_COMBINATIONS=1", number));
        EXPECT_NO_THROW(if (auto features = tryOut(AnyCity(number), folder)) shown.push_back(*features));
        ASSERT_FALSE(HasFailure());
    }
    if (count < kUsualCount)
        return;
    EXPECT_GT(shown.size(), count * 3 / 4) << "too many were refused";
    EXPECT_LT(shown.size(), count);
    expectEveryPair(shown);
}

TEST(Combining, AnEditThatIsWithdrawnAtTheInstantItBeginsIsResumedAsItWasRun) {
    workaday::Run run(town({"people.count=5", R"(city.edits=["demolish at 30,30 since 1 07:00"])"}));
    run.advanceTo(at(1, 7));
    run.change(std::vector<Edit>{{{"city", "edits"}, std::vector<std::string>()}});
    run.advanceTo(at(1, 8));
    ASSERT_EQ(run.record().endMark().inputCount, 2U);

    workaday::Run resumed(run.record(), at(1, 6, 30), planAfter(run.record(), at(1, 6, 30)));
    resumed.advanceTo(at(1, 8));
    EXPECT_EQ(resumed.record().endMark().inputCount, 2U);
    expectSame(resumed.engine().people(), run.engine().people());
}

TEST(Combining, TowersOnEmptyLandAreRefusedAndNotLeftOut) {
    EXPECT_THAT([] { highrise({"city.kind=land"}); }, testing::ThrowsMessage<InputError>(testing::HasSubstr(
                                                          "empty land has no block for a tower")));
}

} // namespace
} // namespace workaday
