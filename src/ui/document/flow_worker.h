// The thread that runs a copy of the flow estimate ahead, and draws it. It rests once that is steady.
#pragma once

#include "ui/document/flow_sketcher.h"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace workaday {

class FlowWorker {
public:
    struct Orders {
        /// With another number it starts afresh.
        int run = 0;
        /// Null to stop, and to let go of everything.
        std::shared_ptr<const World> world;
        /// Before the latest edit of the city, or null.
        std::shared_ptr<const World> former;
        FlowChoice choice;

        bool operator==(const Orders&) const = default;
    };

    struct Handover {
        /// Those that it was made under.
        Orders orders;
        /// Null after a failure.
        std::shared_ptr<const FlowEstimate> estimate;
        std::shared_ptr<const Sketch> sketch;
        QString failure;
    };

    /// `deliver` is called on the worker's thread.
    explicit FlowWorker(std::function<void(Handover)> deliver);
    FlowWorker(const FlowWorker&) = delete;
    ~FlowWorker();

    /// They replace any that are waiting.
    void order(Orders orders);

private:
    class Job;

    void work();

    std::function<void(Handover)> deliver_;
    std::mutex mutex_;
    std::condition_variable ordered_;
    std::optional<Orders> waiting_;
    bool isClosing_ = false;
    std::thread thread_;
};

} // namespace workaday
