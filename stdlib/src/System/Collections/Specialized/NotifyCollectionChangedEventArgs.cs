using System.Collections.ObjectModel;
using System.Linq;
using static System.Collections.Specialized.NotifyCollectionChangedAction;

namespace System.Collections.Specialized;

public class NotifyCollectionChangedEventArgs : EventArgs
{
    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action) => Action = Required(action, Reset);

    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, object changedItem)
        : this(action, changedItem, -1) { }

    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, object changedItem, int index)
    {
        Action = action;
        if (action == Reset)
            CheckReset(changedItem, index);
        else
            AddOrRemove(new[] { changedItem }, index);
    }

    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, IList changedItems)
        : this(action, changedItems, -1) { }

    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, IList changedItems, int startingIndex)
    {
        Action = action;
        if (action == Reset)
        {
            CheckReset(changedItems, startingIndex);
            return;
        }
        if (action is Add or Remove)
        {
            ArgumentNullException.ThrowIfNull(changedItems, nameof(changedItems));
            ArgumentOutOfRangeException.ThrowIfLessThan(startingIndex, -1, nameof(startingIndex));
        }
        AddOrRemove(changedItems, startingIndex);
    }

    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, object newItem, object oldItem)
        : this(action, newItem, oldItem, -1) { }

    public NotifyCollectionChangedEventArgs(
        NotifyCollectionChangedAction action, object newItem, object oldItem, int index)
        : this(action, new[] { newItem }, new[] { oldItem }, index) { }

    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, IList newItems, IList oldItems)
        : this(action, newItems, oldItems, -1) { }

    public NotifyCollectionChangedEventArgs(
        NotifyCollectionChangedAction action, IList newItems, IList oldItems, int startingIndex)
    {
        Action = Required(action, Replace);
        NewItems = Frozen(newItems ?? throw new ArgumentNullException(nameof(newItems)));
        OldItems = Frozen(oldItems ?? throw new ArgumentNullException(nameof(oldItems)));
        NewStartingIndex = startingIndex;
        OldStartingIndex = startingIndex;
    }

    public NotifyCollectionChangedEventArgs(
        NotifyCollectionChangedAction action, object changedItem, int index, int oldIndex)
        : this(action, new[] { changedItem }, index, oldIndex) { }

    public NotifyCollectionChangedEventArgs(
        NotifyCollectionChangedAction action, IList changedItems, int index, int oldIndex)
    {
        Action = Required(action, Move);
        ArgumentOutOfRangeException.ThrowIfNegative(index, nameof(index));
        NewItems = Frozen(changedItems);
        OldItems = NewItems;
        NewStartingIndex = index;
        OldStartingIndex = oldIndex;
    }

    public NotifyCollectionChangedAction Action { get; }
    public IList NewItems { get; private set; }
    public IList OldItems { get; private set; }
    public int NewStartingIndex { get; private set; } = -1;
    public int OldStartingIndex { get; private set; } = -1;

    private static IList Frozen(IList items) =>
        items == null ? null : new ReadOnlyCollection<object>(items.Cast<object>().ToArray());

    private static NotifyCollectionChangedAction Required(
        NotifyCollectionChangedAction action, NotifyCollectionChangedAction only) =>
        action == only ? action : throw BadAction($"Constructor supports only the '{only}' action.");

    private static void CheckReset(object changed, int index)
    {
        if (changed != null)
            throw BadAction("Reset action must be initialized with no changed items.");
        if (index != -1)
            throw BadAction("Reset action must be initialized with index -1.");
    }

    private static Exception BadAction(string message) => new ArgumentException(message, "action");

    private void AddOrRemove(IList items, int index)
    {
        if (Action == Add)
            (NewItems, NewStartingIndex) = (Frozen(items), index);
        else if (Action == Remove)
            (OldItems, OldStartingIndex) = (Frozen(items), index);
        else
            throw BadAction("Constructor only supports either a Reset, Add, or Remove action.");
    }
}
