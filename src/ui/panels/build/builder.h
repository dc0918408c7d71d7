// The chosen tool at work: it previews what the pointer would do, and makes the edits, asking first if they
// would do harm.
#pragma once

#include "ui/panels/build/order_queue.h"

namespace workaday {

class Builder : public QObject, public ViewTool {
    Q_OBJECT
public:
    /// Puts a question, with its details, to the user.
    using Ask = std::function<bool(const QString& question, const QString& detail)>;

    /// The document must outlive it.
    Builder(Document& document, Ask ask, QObject* parent);
    ~Builder() override;

    Tool tool() const { return tool_; }
    void setTool(Tool tool);
    const ToolOptions& options() const { return options_; }
    void setOptions(const ToolOptions& options);

    Worksite site() const { return Worksite::of(document_); }
    /// As one step to undo, once it has been judged, and after those that were submitted before it.
    void submit(OrderQueue::Intend intend, OrderQueue::Refusal refuse);
    /// Marks it in the view, until another or none is, or a tool has something to show.
    void pointOut(const std::optional<CityEdit>& edit);

    void move(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void leave() override;

signals:
    void toolChanged();
    /// A click has come to nothing.
    void refused(const QString& reason);

private:
    std::optional<Gesture> gesture() const;
    void preview();
    void judgePreview();
    void show(const Intent& intent, const Prognosis& prognosis);
    std::optional<Prognosis> recall(const Intent& intent, const Worksite& site) const;
    bool askConsent(const Intent& intent, const Prognosis& prognosis);
    void followCity();
    void forget();

    Document& document_;
    Ask ask_;
    Tool tool_ = Tool::Select;
    ToolOptions options_;
    std::optional<Pointer> pointer_;
    std::optional<Pointer> anchor_;
    bool isDragging_ = false;

    /// What is under the pointer, and the latest prognosis, which may be on a slightly earlier intent.
    Intent intent_;
    Intent judged_;
    Prognosis prognosis_;
    std::weak_ptr<const World> previewedWorld_;
    Errand previewer_{this};

    bool isAsking_ = false;
    OrderQueue orders_;
};

} // namespace workaday
