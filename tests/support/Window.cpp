#include "tests/support/Window.h"

#include "views/common/Style.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QSignalSpy>

namespace parlour::test {

Window::Window(const Motion& motion, const DiceSource& dice, const QString& stateFolder)
    : MainWindow(stateFolder.isEmpty() ? folder.filePath("state") : stateFolder, motion, dice)
{
    if (!qobject_cast<Style*>(QApplication::style()))
        QApplication::setStyle(new Style);
    watchModels();
    if (stateFolder.isEmpty())
        resize(1024, 640);
    show();
    activateWindow();
    if (!QTest::qWaitForWindowActive(this))
        qFatal("The window did not come up");
}

// Panels, and their models, are made as they are first shown.
void Window::watchModels() const
{
    for (auto* model : findChildren<QAbstractTableModel*>()) {
        if (!model->findChild<QAbstractItemModelTester*>())
            new QAbstractItemModelTester(model, model);
    }
}

void Window::click(const QString& name) const
{
    auto* button = find<QAbstractButton>(name);
    QVERIFY2(button->isVisible() && button->isEnabled(), qPrintable(name + " cannot be clicked"));
    QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(8, button->height() / 2));
}

void Window::clickTab(const QString& bar, int index) const
{
    auto* tabs = find<QTabBar>(bar);
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
    watchModels();
    QCoreApplication::processEvents();
}

void Window::clickRow(const QString& list, int row) const
{
    auto* view = find<QAbstractItemView>(list);
    const QModelIndex index = view->model()->index(row, 0);
    view->scrollTo(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
}

void Window::type(const QString& name, const QString& text) const
{
    auto* field = find(name);
    QVERIFY2(field->isVisible() && field->isEnabled(), qPrintable(name + " cannot be typed in"));
    field->setFocus();
    QTest::keySequence(field, QKeySequence::SelectAll);
    QTest::keyClicks(field, text);
}

void Window::enter(const QString& name, const QString& text) const
{
    type(name, text);
    QTest::keyClick(find(name), Qt::Key_Return);
}

void Window::choose(const QString& box, const QString& entry) const
{
    auto* choices = find<QComboBox>(box);
    const int wanted = choices->findText(entry, Qt::MatchContains);
    QVERIFY2(wanted >= 0 && choices->isVisible(), qPrintable(entry + " is not on offer"));
    for (int tries = choices->count(); choices->currentIndex() != wanted && tries > 0; --tries)
        QTest::keyClick(choices, choices->currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
}

void Window::press(const QKeySequence& keys)
{
    QTest::keySequence(windowHandle(), keys);
}

void Window::chooseFromMenu(const QString& text) const
{
    for (const QMenu* menu : findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (action->isEnabled() && action->text().remove(u'&').contains(text)) {
                action->trigger();
                QCoreApplication::processEvents();
                return;
            }
        }
    }
    QFAIL(qPrintable("No menu offers " + text));
}

void Window::read(const std::function<void()>& start)
{
    QSignalSpy done(&files(), &gui::Files::openingEnded);
    start();
    QVERIFY(!done.isEmpty() || done.wait(20'000));
    QCoreApplication::processEvents();
}

void Window::paste(const QString& text)
{
    QApplication::clipboard()->setText(text);
    find("pages")->setFocus();
    read([this] { press(QKeySequence::Paste); });
    currentPage()->setFocus();
}

void Window::open(const QString& path)
{
    read([&] { files().openPath(path); });
}

QString Window::answerDialog(const QString& fileName)
{
    const QString path = scratchPath(fileName);
    const auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    if (!dialog)
        qFatal("No file dialog is open");
    auto* field = dialog->findChild<QLineEdit*>("fileNameEdit");
    dialog->findChild<QAbstractItemView*>("listView")->clearSelection();
    field->setText(path);
    QTest::keyClick(field, Qt::Key_Return);
    activateWindow();
    return path;
}

QByteArray Window::saveInDialog(const QString& fileName)
{
    QSignalSpy saved(&files().saving(), &gui::Saving::saved);
    const QString path = answerDialog(fileName);
    return (!saved.isEmpty() || saved.wait(20'000)) && QTest::qWaitForWindowActive(this) ? readFile(path)
                                                                                         : QByteArray();
}

QString Window::text(const QString& name) const
{
    const QWidget* widget = find(name);
    if (!widget->isVisible())
        return {};
    const auto* card = qobject_cast<const MessageCard*>(widget);
    return card ? card->message().toString() : widget->property("text").toString();
}

QString Window::rowText(const QString& list, int row) const
{
    const QAbstractItemModel* model = find<QAbstractItemView>(list)->model();
    QStringList cells;
    for (int column = 0; column < model->columnCount(); ++column)
        cells << model->index(row, column).data().toString();
    return cells.join(" | ");
}

QString Window::clippedText() const
{
    for (const QLabel* label : findChildren<QLabel*>()) {
        if (label->isVisible() && label->height() < label->heightForWidth(label->width()))
            return label->text();
    }
    return {};
}

int Window::rowCount(const QString& list) const
{
    return find<QAbstractItemView>(list)->model()->rowCount();
}

} // namespace parlour::test
