namespace System.Collections.Specialized;

public class NotifyCollectionChangedEventArgs : EventArgs
{
    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action) => Action = action;

    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, object changedItem)
        : this(action, changedItem, -1) { }

    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, object changedItem, int index) : this(action)
    {
        if (action == NotifyCollectionChangedAction.Add)
        {
            NewItems = new[] { changedItem };
            NewStartingIndex = index;
        }
        else if (action == NotifyCollectionChangedAction.Remove)
        {
            OldItems = new[] { changedItem };
            OldStartingIndex = index;
        }
    }

    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, object newItem, object oldItem, int index)
        : this(action)
    {
        NewItems = new[] { newItem };
        OldItems = new[] { oldItem };
        NewStartingIndex = OldStartingIndex = index;
    }

    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action, object changedItem, int index, int oldIndex)
        : this(action, changedItem, changedItem, index) =>
        OldStartingIndex = oldIndex;

    public NotifyCollectionChangedAction Action { get; }

    public IList NewItems { get; }

    public IList OldItems { get; }

    public int NewStartingIndex { get; } = -1;

    public int OldStartingIndex { get; } = -1;
}
