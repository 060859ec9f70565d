"""A module for each way of describing a device. Each turns a description into `Wiring`."""
