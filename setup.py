"""The configuration is in setup.cfg. This only gets the start-up hook into editable installs."""

from setuptools import Distribution, setup


class DistributionWithData(Distribution):
    # Editable builds ask has_data(), which setuptools lacks, and would leave out data_files.
    has_data = Distribution.has_data_files


setup(distclass=DistributionWithData)
