// The real window, paused, and the means to arrange it and save it as one of the manual's pictures.
#pragma once

#include "support/workspace_fixture.h"

namespace workaday {

/// Each test takes the picture of its name: EggHunt is docs/pictures/egg-hunt.jpg.
class Studio : public Workspaces {
protected:
    void SetUp() override {}

    void show(Scenario scenario, Time time, QSize size = kSize);
    void showExample(const char* name, Time time, QSize size = kSize);
    /// Until the run, the layout, the panels and the camera are all at rest.
    void settle() const;
    void goTo(Time time) const;
    void raise(const char* dockName) const;
    void setHeight(const char* dockName, int pixels) const;
    /// Turns by degrees, and comes to that share of the distance.
    void moveCamera(float yaw, float pitch, float share) const;
    void lookAt(Vec2 ground) const;
    const City& city() const { return document->moment().world().city(); }

    void saveWindow() const;
    /// Leaves out all but the 3-D view, which gets the window's size.
    void saveView();
    /// For one with no 3-D view in it. A PNG suits text and flat colours.
    static void saveWidget(QWidget& widget, const char* extension = "png");

    /// The limit is for a slow machine.
    static void await(const std::function<bool()>& isDone);
};

} // namespace workaday
