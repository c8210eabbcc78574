"""The two engines that read tickets and word answers, behind `base.Engine`."""
