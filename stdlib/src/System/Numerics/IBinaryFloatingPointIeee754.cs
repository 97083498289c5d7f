namespace System.Numerics;

public interface IBinaryFloatingPointIeee754<TSelf> : IFloatingPointIeee754<TSelf>
    where TSelf : IBinaryFloatingPointIeee754<TSelf> { }
