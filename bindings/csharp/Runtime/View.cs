using System.Collections.Generic;
using System.Linq;
using EscapeTogether.Native;

namespace EscapeTogether
{
    /// <summary>All that one seat may know. It is a copy, and outlives its game.</summary>
    public sealed unsafe class View
    {
        private readonly NativeView raw;

        internal View(NativeView* view)
        {
            raw = *view;
            var nodes = new ViewNode[raw.NodeCount];
            for (int index = 0; index < nodes.Length; index++)
            {
                var node = (NativeNode*)(raw.Nodes + (index * raw.NodeSize));
                nodes[index] = new ViewNode(node, raw.NodeSize);
            }
            Nodes = nodes;
        }

        /// <summary>The game's clock when the view was made.</summary>
        public long TimeMs => raw.TimeMs;

        /// <summary>What an action on it must name.</summary>
        public uint Scene => raw.Scene;

        /// <summary>Whose it is.</summary>
        public int Seat => raw.Seat;

        /// <summary>In reading order, which on the stage is also back to front.</summary>
        public IReadOnlyList<ViewNode> Nodes { get; }

        /// <summary>The node with this id, or null.</summary>
        public ViewNode Find(string id) => Nodes.FirstOrDefault(node => node.Id == id);
    }
}
