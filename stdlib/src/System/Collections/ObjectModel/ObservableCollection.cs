using System.Collections.Generic;
using System.Collections.Specialized;
using System.ComponentModel;

namespace System.Collections.ObjectModel;

public class ObservableCollection<T> : Collection<T>, INotifyCollectionChanged, INotifyPropertyChanged
{
    /// <summary>How many handlers, and callers of BlockReentrancy, are at work.</summary>
    private int _blocks;

    public ObservableCollection() { }

    public ObservableCollection(IEnumerable<T> collection) : base(new List<T>(collection)) { }

    public ObservableCollection(List<T> list)
        : base(new List<T>(list ?? throw new ArgumentNullException(nameof(list)))) { }

    public virtual event NotifyCollectionChangedEventHandler CollectionChanged;
    protected virtual event PropertyChangedEventHandler PropertyChanged;

    event PropertyChangedEventHandler INotifyPropertyChanged.PropertyChanged
    {
        add => PropertyChanged += value;
        remove => PropertyChanged -= value;
    }

    public void Move(int oldIndex, int newIndex) => MoveItem(oldIndex, newIndex);

    protected override void InsertItem(int index, T item)
    {
        CheckReentrancy();
        base.InsertItem(index, item);
        Announce(new NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction.Add, item, index));
    }

    protected override void RemoveItem(int index)
    {
        CheckReentrancy();
        T item = this[index];
        base.RemoveItem(index);
        Announce(new NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction.Remove, item, index));
    }

    protected override void SetItem(int index, T item)
    {
        CheckReentrancy();
        T old = this[index];
        base.SetItem(index, item);
        Announce(new NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction.Replace, item, old, index));
    }

    protected override void ClearItems()
    {
        CheckReentrancy();
        base.ClearItems();
        Announce(new NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction.Reset));
    }

    protected virtual void MoveItem(int oldIndex, int newIndex)
    {
        CheckReentrancy();
        T item = this[oldIndex];
        base.RemoveItem(oldIndex);
        base.InsertItem(newIndex, item);
        Announce(new NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction.Move, item, newIndex, oldIndex));
    }

    protected IDisposable BlockReentrancy()
    {
        _blocks++;
        return new Block(this);
    }

    /// <summary>A handler may change the collection only if no other would see the changes out of order.</summary>
    protected void CheckReentrancy()
    {
        if (_blocks > 0 && CollectionChanged is { HasSingleTarget: false })
            throw new InvalidOperationException("Cannot change ObservableCollection during a CollectionChanged event.");
    }

    protected virtual void OnCollectionChanged(NotifyCollectionChangedEventArgs e)
    {
        using (BlockReentrancy())
            CollectionChanged?.Invoke(this, e);
    }


    protected virtual void OnPropertyChanged(PropertyChangedEventArgs e) => PropertyChanged?.Invoke(this, e);

    private void Announce(NotifyCollectionChangedEventArgs change)
    {
        if (change.Action != NotifyCollectionChangedAction.Replace && change.Action != NotifyCollectionChangedAction.Move)
            OnPropertyChanged(new PropertyChangedEventArgs("Count"));
        OnPropertyChanged(new PropertyChangedEventArgs("Item[]"));
        OnCollectionChanged(change);
    }

    private sealed class Block(ObservableCollection<T> owner) : IDisposable
    {
        public void Dispose() => owner._blocks--;
    }
}
